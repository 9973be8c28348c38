<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="ridge" tilewidth="16" tileheight="16" tilecount="384" columns="32">
 <image source="ridge.png" width="512" height="192" />
 <tile id="0">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
